// What Emscripten gives page.js.

declare const Module: {
    canvas: HTMLCanvasElement;
    arguments: string[];
    print(line: string): void;
    printErr(line: string): void;
    onRuntimeInitialized(): void;
    _shell_save_recording(): boolean;
};

declare const FS: {
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
};
