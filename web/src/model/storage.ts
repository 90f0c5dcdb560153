// What outlives a reload of this tab. A browser may refuse to store it, or have no room.

/** Returns whether it was stored. */
export function store(name: string, json: string): boolean {
  try {
    sessionStorage.removeItem(`sixfold ${name}`);
    sessionStorage.setItem(`sixfold ${name}`, json);
    return true;
  } catch {
    return false;
  }
}

export function stored(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`sixfold ${name}`) ?? 'null');
  } catch {
    return null;
  }
}
