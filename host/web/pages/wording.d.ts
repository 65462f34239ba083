// The host makes wording.js from prompts/LANGUAGE/pages.yaml.
declare const wording: Record<string, string>;
export default wording;
