// The version is pinned because 1.6 crashes Node 20 on load, and those before it ship no types.
declare module 'fs-native-extensions' {
  export function tryLock(descriptor: number): boolean;
}
