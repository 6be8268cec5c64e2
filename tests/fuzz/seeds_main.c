/* Runs a target on the files that are named, in a build with no libFuzzer. */
#include "fuzz.h"

int main(int count, char **paths) {
    static uint8_t data[1 << 20];
    REQUIRE(count > 1);
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(paths[i], "rb");
        REQUIRE(file);
        LLVMFuzzerTestOneInput(data, fread(data, 1, sizeof data, file));
        fclose(file);
    }
    return 0;
}
