// The types of web.js: its own state, what Emscripten provides, and what web.c exports.

interface TickpointPage {
    web: number;
    canvas: HTMLCanvasElement;
    fixedBuffer: boolean;
    undo: (() => void)[];
    oldStyles: Map<string, string>;
    lock: 'idle' | 'asked' | 'waiting' | 'cancelled';
    hasRawMotion: boolean;
    apple: boolean;
    displayScale: number;
    strokeStart?: {layout: string, screenX: number, clientX: number};
    shortestClick: Record<string, number>;
    askedInGesture?: boolean;
    lockIsPromised?: boolean;
    field?: HTMLElement;
}

type TickpointWheelEvent = WheelEvent & {wheelDeltaX?: number, wheelDeltaY?: number};

type TickpointListen = <Type extends keyof DocumentEventMap>(
    page: TickpointPage, target: EventTarget, type: Type, listener: (event: DocumentEventMap[Type]) => unknown) => void;

declare class EditContext extends EventTarget {
    text: string;
    updateText(start: number, end: number, text: string): void;
    updateSelection(start: number, end: number): void;
}

interface HTMLCanvasElement {
    editContext?: EditContext | null;
}

interface Navigator {
    keyboard?: {getLayoutMap(): Promise<Map<string, string>>};
}

declare const Module: {canvas?: HTMLCanvasElement, sapp_emsc_target?: HTMLCanvasElement};
declare const HEAPU8: Uint8Array;
declare const HEAPF32: Float32Array;
declare const LibraryManager: {library: object};
declare function mergeInto(library: object, symbols: object): void;

declare function _tpi_web_system(web: number, apple: boolean, windows: boolean): void;
declare function _tpi_web_key(web: number, usage: number, down: boolean, repeat: boolean, modifiers: number): boolean;
declare function _tpi_web_wheel(
    web: number, x: number, y: number, z: number, lines: boolean, perStep: number, modifiers: number): boolean;
declare function _tpi_web_keeps_button(web: number, button: number): boolean;
declare function _tpi_web_keeps_menu(web: number): boolean;
declare function _tpi_web_buttons(web: number, changed: number, down: number): void;
declare function _tpi_web_cursor(
    web: number, x: number, y: number, screenX: number, screenY: number, dx: number, dy: number): void;
declare function _tpi_web_leave(web: number): void;
declare function _tpi_web_touch(web: number, phase: number, finger: number, x: number, y: number): void;
declare function _tpi_web_character(web: number, character: number): void;
declare function _tpi_web_label(web: number, usage: number, character: number): void;
declare function _tpi_web_focus(web: number, focused: boolean): void;
declare function _tpi_web_locked(web: number, locked: boolean, refused: boolean): void;
declare function _tpi_web_resize(web: number, width: number, height: number, bufferWidth: number, bufferHeight: number): void;
