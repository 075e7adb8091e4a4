// Bundled into a page, so that a JSX snippet has somewhere to run.
import * as React from 'react';
import { createRoot } from 'react-dom/client';

window.React = React;
window.mount = (content) => createRoot(document.querySelector('main')).render(content);
