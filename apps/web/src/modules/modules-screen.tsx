export function ModulesScreen() {
  return null;
}
