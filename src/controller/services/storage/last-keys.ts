/** Where localforage keeps the values in each of its databases. */
const OBJECT_STORE = 'keyvaluepairs';

/**
 * Up to `count` keys of a database that localforage has opened, from the highest down, after
 * skipping `skip`. localforage itself can only list every key, which is slow with thousands.
 */
export async function lastKeysIn(name: string, skip: number, count: number): Promise<string[]> {
  const database = await resultOf(indexedDB.open(name));
  try {
    const store = database.transaction(OBJECT_STORE).objectStore(OBJECT_STORE);
    // A cursor's request succeeds again each time that the cursor has moved.
    const request = store.openKeyCursor(null, 'prev');
    let cursor = await resultOf(request);
    if (cursor && skip > 0) {
      cursor.advance(skip);
      cursor = await resultOf(request);
    }
    const keys: string[] = [];
    while (cursor && keys.length < count) {
      keys.push(cursor.key as string);
      cursor.continue();
      cursor = await resultOf(request);
    }
    return keys;
  } finally {
    database.close();
  }
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('IndexedDB gave no reason.'));
  });
}
