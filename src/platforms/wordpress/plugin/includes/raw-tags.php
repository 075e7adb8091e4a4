<?php
/** Lets the tags themselves through kses and the classic editor, and makes them play. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Posts only: a comment or a profile still cannot hold a game. */
function allow_tags( $allowed, $context ) {
	if ( 'post' !== $context ) {
		return $allowed;
	}
	// Any element may be a game's fallback, or fill another of its slots.
	$slot = array( 'slot' => array( 'values' => read_json( 'build.json' )['slots'] ) );
	foreach ( $allowed as $element => $attributes ) {
		if ( is_array( $attributes ) ) {
			$allowed[ $element ] += $slot;
		}
	}
	foreach ( games() as $tag => $game ) {
		$allowed[ $tag ] = array_fill_keys( array_keys( $game['attributes'] ), true );
	}
	return $allowed;
}

/**
 * kses takes every `background` for an address, and cuts a game's at its first colon. It is spared
 * in a post with a game, unless another plugin has allowed that attribute on something else.
 */
function spare_background( $uri_attributes ) {
	if ( ! is_filtering_game() ) {
		return $uri_attributes;
	}
	$others = array_diff_key( wp_kses_allowed_html( 'post' ), games() );
	return array_column( $others, 'background' ) ? $uri_attributes : array_diff( $uri_attributes, array( 'background' ) );
}

/** kses would leave the code of a snippet with the game inside as text. The loader plays its tag. */
function drop_packed_script( $html, $context ) {
	if ( 'post' !== $context || ! is_string( $html ) || ! preg_match( '~<' . name_pattern() . '[\s/>]~i', $html ) ) {
		return $html;
	}
	$drop = fn( array $found ): string => str_contains( $found[0], 'new DecompressionStream(' ) ? '' : $found[0];
	return preg_replace_callback( '~<script>[^<]*+</script>~', $drop, $html ) ?? $html;
}

/** Adds the loader if some HTML has a game, and closes a `<tag />`, which browsers do not. */
function prepare_tags( $html ) {
	if ( ! is_string( $html ) ) {
		return $html;
	}
	$prepare = function ( array $found ): string {
		[ $opening, $tag, $attributes ] = $found;
		enqueue_loader();
		$is_self_closed = preg_match( '~(^|[\s"\'])/$~', $attributes );
		return $is_self_closed ? "<$tag" . substr( $attributes, 0, -1 ) . "></$tag>" : $opening;
	};
	return preg_replace_callback( '~' . opening_tag_pattern() . '~i', $prepare, $html ) ?? $html;
}

function add_classic_editor_plugin( $plugins ) {
	return array( 'arcade_elements' => versioned_url( 'classic-editor.js' ) ) + (array) $plugins;
}

function describe_games_to_classic_editor( $settings ) {
	return array( 'arcade_elements_games' => wp_json_encode( games() ) ) + (array) $settings;
}

add_filter( 'wp_kses_allowed_html', __NAMESPACE__ . '\allow_tags', 10, 2 );
add_filter( 'wp_kses_uri_attributes', __NAMESPACE__ . '\spare_background' );
add_filter( 'pre_kses', __NAMESPACE__ . '\drop_packed_script', 9, 2 );
add_filter( 'mce_external_plugins', __NAMESPACE__ . '\add_classic_editor_plugin' );
add_filter( 'tiny_mce_before_init', __NAMESPACE__ . '\describe_games_to_classic_editor' );
// A Custom HTML block may be in a template or a widget, outside any post.
add_filter( 'render_block_core/html', __NAMESPACE__ . '\prepare_tags' );
add_filter( 'the_content', __NAMESPACE__ . '\prepare_tags', 20 );
add_filter( 'widget_text', __NAMESPACE__ . '\prepare_tags', 20 );
