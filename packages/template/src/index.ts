export { Field } from "./field.ts";
export { hasTemplateSyntax } from "./language/template.ts";
export { credentialsIn, isCredentialName, loginCredentials } from "./masking/credentials.ts";
export { createMasker, type Masker, type MaskingStream } from "./masking/masker.ts";
export { bodyField, isJsonType } from "./places/body.ts";
export { headerField } from "./places/header.ts";
export { jsonField } from "./places/json.ts";
export { textField } from "./places/text.ts";
export { urlField } from "./places/url.ts";
