// What Emscripten and window_web.c give page.js, and ask of it.

declare const Module: {
    canvas: HTMLCanvasElement;
    arguments: string[];
    print(line: string): void;
    printErr(line: string): void;
    onRuntimeInitialized(): void;
    postRun(): void;
    onRunBegan(): void;
    onLastPicture(): void;
    onRunEnded(exitStatus: number, playedOut: boolean): void;
    _shell_save_recording(): boolean;
    _shell_stop(): void;
};

declare const FS: {
    analyzePath(path: string): {exists: boolean};
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
};
