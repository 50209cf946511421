export { createMasker, type Masker, type MaskingStream } from "./masking/masker.ts";
