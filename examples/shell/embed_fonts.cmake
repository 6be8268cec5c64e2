# Writes OUTPUT, a C file with the fonts REGULAR and BOLD as arrays, and the code that reads them.
set(source "#define STB_TRUETYPE_IMPLEMENTATION\n#include <stb/stb_truetype.h>\n")
foreach(weight IN ITEMS REGULAR BOLD)
    file(READ "${${weight}}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(TOLOWER ${weight} name)
    string(APPEND source "const unsigned char shell_${name}_font[] = {${bytes}};\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}")
