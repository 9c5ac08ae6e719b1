export { Scene } from './scene.ts';
export { Scenery } from './scenery.ts';
