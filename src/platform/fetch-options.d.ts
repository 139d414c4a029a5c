// Preact's types bring in the browser's RequestInit, which hides the option that Node adds.
interface RequestInit {
  dispatcher?: unknown;
}
