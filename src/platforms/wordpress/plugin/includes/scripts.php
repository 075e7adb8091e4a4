<?php
/** Loads the scripts that a page needs, and no others. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** A hash of one of the plugin's files, from the build. Unlike its date, it changes whenever the file does. */
function file_version( string $file ): string {
	return read_json( 'build.json' )['versions'][ $file ];
}

function file_url( string $file ): string {
	return plugins_url( $file, PLUGIN_FILE );
}

/** For a file that WordPress does not load itself. */
function versioned_url( string $file ): string {
	return add_query_arg( 'ver', file_version( $file ), file_url( $file ) );
}

function enqueue( string $name, string $file ): void {
	$loading = array(
		'in_footer' => true,
		'strategy'  => 'defer',
	);
	wp_enqueue_script( "arcade-elements-$name", file_url( $file ), array(), file_version( $file ), $loading );
}

/** Before 6.3, WordPress knows no `strategy`, and takes the whole array to mean the footer. */
function defer_script( $tag, $handle ) {
	$is_for_visitors = preg_match( '/^arcade-elements-(online|locale-\w+|' . name_pattern() . ')$/', $handle );
	return $is_for_visitors ? str_replace( ' src=', ' defer src=', $tag ) : $tag;
}

/** @param array $attributes The game's own, by name. */
function enqueue_game( string $tag, array $attributes ): void {
	// An excerpt is made by rendering the whole post and then stripping its tags.
	if ( doing_filter( 'get_the_excerpt' ) || is_admin() ) {
		return;
	}
	// The language goes first, so that the game never shows in English.
	$code = language_code( trim( $attributes['lang'] ?? '' ) ?: get_locale() );
	if ( in_array( $code, languages(), true ) ) {
		enqueue( "locale-$code", "locales/$code.js" );
	}
	if ( ! empty( $attributes['server'] ) ) {
		enqueue( 'online', 'games/online.js' );
	}
	enqueue( $tag, "games/$tag.js" );
	enqueue_placeholder_style();
}

if ( ! is_wp_version_compatible( '6.3' ) ) {
	add_filter( 'script_loader_tag', __NAMESPACE__ . '\defer_script', 10, 2 );
}
