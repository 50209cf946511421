export { Field } from "./field.ts";
export { type Condition, compileCondition } from "./language/condition.ts";
export { hasTemplateSyntax } from "./language/template.ts";
export { variablesIn } from "./language/variables.ts";
export {
  credentialsIn,
  credentialsUnder,
  isCredentialName,
  loginCredentials,
  namesCredential,
} from "./masking/credentials.ts";
export { credentialsAtKnownPlaces } from "./masking/known-places.ts";
export { createMasker, type Masker, type MaskingStream } from "./masking/masker.ts";
export { bodyField, isJsonType } from "./places/body.ts";
export { headerField } from "./places/header.ts";
export { BROKEN_NOW_PLUS, hornbillValueField, NOW_PLUS } from "./places/hornbill.ts";
export { jsonField } from "./places/json.ts";
export { textField } from "./places/text.ts";
export { urlField } from "./places/url.ts";
export { NOT_IN_XML } from "./places/xml.ts";
