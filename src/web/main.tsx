import { mount } from './mount.ts';
import { App } from './shell/app.tsx';
import { catchDroppedFiles } from './shell/dropped.ts';

mount(<App />);
catchDroppedFiles();
