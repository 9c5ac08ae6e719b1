import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { Icon } from './icon.tsx';

type Native = Omit<ComponentProps<'button'>, 'icon' | 'class' | 'role'>;

interface ButtonProps extends Native {
  /** One `primary` a screen. */
  kind?: 'primary' | 'plain' | 'quiet' | 'danger';
  /** Tall and as wide as its container. */
  large?: boolean;
  icon?: string;
  /** Makes it a link. */
  href?: string;
  children: ComponentChildren;
}

export function Button({ kind = 'plain', large, icon, href, children, ...rest }: ButtonProps): VNode {
  const classes = `button ${kind}${large ? ' large' : ''}`;
  const content = [icon && <Icon path={icon} />, children];
  return href ? (
    <a class={classes} href={href}>
      {content}
    </a>
  ) : (
    <button type="button" class={classes} {...rest}>
      {content}
    </button>
  );
}

export function IconButton({ icon, label, ...rest }: Native & { icon: string; label: string }): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon path={icon} />
    </button>
  );
}
