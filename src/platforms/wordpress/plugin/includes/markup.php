<?php
/** Writes the tag for a block or a shortcode. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** A link to the post, for wherever the game cannot run. Outside a post it leads to the site. */
function play_link( string $tag, string $label, string $attributes = '' ): string {
	$title = '' === $label ? game_name( $tag ) : $label;
	/* translators: %s: the name of a game. */
	$format = __( 'Play %s', 'arcade-elements' );
	// On a site in another language, the name alone is better than English.
	$is_foreign = 'Play %s' === $format && 'en' !== language_code( get_locale() );
	return sprintf(
		'<a href="%s"%s>%s</a>',
		esc_url( get_permalink() ?: home_url( '/' ) ),
		$attributes,
		esc_html( encode( $is_foreign ? $title : sprintf( $format, $title ) ) )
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
			$attributes[ $name ] = 'style' === $name ? filter_game_style( $value ) : $value;
		}
	}
	enqueue_loader();

	$written = '';
	foreach ( $attributes as $name => $value ) {
		$written .= sprintf( ' %s="%s"', esc_attr( $name ), esc_attr( encode( $value ) ) );
	}
	return "<$tag$written>" . fallback_link( $tag, $attributes ) . "$caption</$tag>";
}
