// The little of WordPress's `wp` global that the block uses.
import type * as React from 'react';

type Component<Props = object> = React.FC<React.PropsWithChildren<Props>>;

/** Without these, WordPress 6.7 to 7.0 use margins and sizes that they have deprecated. */
type NoMargin = { __nextHasNoMarginBottom: true };
type FullSize = { __next40pxDefaultSize: true };

export const NO_MARGIN: NoMargin = { __nextHasNoMarginBottom: true };
export const FULL_SIZE: FullSize = { __next40pxDefaultSize: true };

interface ControlProps<Value> extends NoMargin {
  label: string;
  help?: string;
  onChange: (value: Value) => void;
}

type TextProps = ControlProps<string> & { value: string; placeholder?: string; className?: string };

interface Wp {
  element: Pick<typeof React, 'createElement' | 'Fragment' | 'useEffect' | 'useRef' | 'useState'>;
  i18n: {
    __: (text: string, domain: 'arcade-elements') => string;
    sprintf: (format: string, ...values: (string | number)[]) => string;
  };
  blocks: {
    registerBlockType: (name: string, definition: object) => void;
    parse: (content: string) => object[];
    createBlock: (name: string, attributes: object) => object;
  };
  blockEditor: {
    InspectorControls: Component;
    MediaUploadCheck: Component;
    MediaUpload: Component<{
      allowedTypes: string[];
      onSelect: (media: { url: string; sizes?: Record<string, { url: string }> }) => void;
      render: (library: { open: () => void }) => React.ReactNode;
    }>;
    useBlockProps: () => React.HTMLAttributes<HTMLDivElement>;
  };
  components: {
    Button: Component<
      FullSize & {
        variant?: 'secondary';
        icon?: string;
        label?: string;
        disabled?: boolean;
        onClick: () => void;
      }
    >;
    ColorIndicator: Component<{ colorValue: string }>;
    ColorPicker: Component<{ color: string; onChange: (color: string) => void }>;
    Dropdown: Component<{
      renderToggle: (dropdown: { onToggle: () => void }) => React.ReactNode;
      renderContent: () => React.ReactNode;
    }>;
    PanelBody: Component<{ title?: string; initialOpen?: boolean }>;
    Placeholder: Component<{ label: string; instructions: string }>;
    RangeControl: Component<
      ControlProps<number | undefined> &
        FullSize & {
          value?: number;
          min: number;
          max: number;
          step?: number;
          allowReset: boolean;
        }
    >;
    SelectControl: Component<
      ControlProps<string> &
        FullSize & { value: string; options: { value: string; label: string }[] }
    >;
    TextControl: Component<TextProps & FullSize>;
    TextareaControl: Component<TextProps>;
    ToggleControl: Component<ControlProps<boolean> & { checked: boolean }>;
  };
}

declare const wp: Wp;

export const { blocks, blockEditor, components } = wp;
export const { __, sprintf } = wp.i18n;
export const { createElement: h, Fragment, useEffect, useRef, useState } = wp.element;
