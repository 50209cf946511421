export function SecretsScreen() {
  return null;
}
