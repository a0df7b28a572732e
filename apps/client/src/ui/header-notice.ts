import { createContext, type ReactNode } from 'react';

/**
 * A control that `Screen` draws over its title. It takes no space in the layout, so its arrival
 * cannot move a tap target.
 */
export const HeaderNoticeContext = createContext<ReactNode>(null);
