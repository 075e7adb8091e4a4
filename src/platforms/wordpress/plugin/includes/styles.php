<?php
/** WordPress's filter for `style` drops any colour with brackets. A game's are let through. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

const COLOR_FUNCTION = '/\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color|color-mix|light-dark)\([\w\s.,%#\/+-]*\)/i';

/** Whether what is being filtered is a game's style, or a post with a game's tag in it. */
function is_filtering_game( ?bool $now = null ): bool {
	static $is_filtering = false;
	$is_filtering        = $now ?? $is_filtering;
	return $is_filtering;
}

function filter_game_style( string $style ): string {
	is_filtering_game( true );
	$filtered = safecss_filter_attr( $style );
	is_filtering_game( false );
	return $filtered;
}

/** The filters below are not told which element a style is on. */
function look_for_games( $html ) {
	is_filtering_game( is_string( $html ) && preg_match( '~<' . name_pattern() . '[\s/>]~i', $html ) );
	return $html;
}

function stop_looking( $html ) {
	is_filtering_game( false );
	return $html;
}

/** The games' own properties are also set on elements around them. */
function allow_colors( $is_allowed, $declaration ) {
	if ( $is_allowed || ! ( is_filtering_game() || str_starts_with( $declaration, '--arcade-' ) ) ) {
		return $is_allowed;
	}
	// One colour may be inside another.
	do {
		$declaration = (string) preg_replace( COLOR_FUNCTION, '', $declaration, -1, $count );
	} while ( $count );
	// What is left must pass WordPress's own test.
	return '' !== $declaration && 0 === preg_match( '%[\\\\(&=}]|/\*%', $declaration );
}

/** The link in the builder's snippet holds the game's place with these. */
function allow_fallback_properties( $properties ) {
	// An empty list allows everything.
	return $properties && is_filtering_game() ? array_merge( $properties, array( 'display', 'place-content' ) ) : $properties;
}

// WordPress filters a post between these two.
add_filter( 'content_save_pre', __NAMESPACE__ . '\look_for_games', 9 );
add_filter( 'content_save_pre', __NAMESPACE__ . '\stop_looking', 11 );
add_filter( 'safecss_filter_attr_allow_css', __NAMESPACE__ . '\allow_colors', 10, 2 );
add_filter( 'safe_style_css', __NAMESPACE__ . '\allow_fallback_properties' );
