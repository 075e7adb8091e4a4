<?php
/** Writes the tag for a block or a shortcode. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

function decode( string $text ): string {
	return html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/**
 * Unlike esc_attr(), this keeps a typed `&amp;` as it was typed. Brackets and line breaks are
 * hidden too, or later filters would take them for shortcodes and paragraphs.
 */
function escape_value( string $value ): string {
	return strtr(
		htmlspecialchars( $value, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ),
		array(
			'['  => '&#091;',
			']'  => '&#093;',
			"\n" => '&#010;',
			"\r" => '',
		)
	);
}

/** A link to the post, for wherever the game cannot run. Outside a post it leads to the site. */
function play_link( string $tag, string $label, string $attributes = '' ): string {
	$title = '' === $label ? games()[ $tag ]['name'] : $label;
	return sprintf(
		'<a href="%s"%s>%s</a>',
		esc_url( get_permalink() ?: home_url( '/' ) ),
		$attributes,
		escape_value( 'en' === language_code( get_locale() ) ? "Play $title" : $title )
	);
}

/** The game hides this link on arriving. Until then it holds the game's place. */
function fallback_link( string $tag, array $attributes ): string {
	$style = esc_attr( fallback_style( $tag, $attributes ) );
	return play_link( $tag, $attributes['label'] ?? '', " slot=\"fallback\" style=\"$style\"" );
}

/**
 * @param array  $given   Plain text by attribute name. What the game does not take is left out.
 * @param string $caption HTML from the post.
 */
function render_game( string $tag, array $given, string $caption = '' ): string {
	$attributes = array();
	foreach ( $given as $typed => $value ) {
		$name = attribute_name( $tag, (string) $typed );
		if ( $name ) {
			$attributes[ $name ] = 'style' === $name ? safecss_filter_attr( $value ) : $value;
		}
	}
	enqueue_game( $tag, $attributes['lang'] ?? '' );

	$written = '';
	foreach ( $attributes as $name => $value ) {
		$written .= sprintf( ' %s="%s"', $name, escape_value( $value ) );
	}
	return "<$tag$written>" . fallback_link( $tag, $attributes ) . "$caption</$tag>";
}
