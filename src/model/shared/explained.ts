import type { Scene } from '../scene.ts';

/** Marks a scene that comes with its own explanation. The coach leaves Hint to whoever shows it. */
export function explained<S extends Scene>(scene: S): S {
  return Object.assign(scene, { isExplained: true });
}

export function isExplained(scene: Scene): boolean {
  return 'isExplained' in scene;
}
