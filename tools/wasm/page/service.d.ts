// Emscripten writes service.js.

export default function start(): Promise<{
  _vedette_reply(letter: number): number;
  _vedette_room_for_weights(size: number): number;
  HEAPU8: Uint8Array;
  _free(pointer: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}>;
