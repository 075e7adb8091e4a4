<?php
/** Loads the scripts that a page needs, and no others. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** The address of one of the plugin's files. It changes with the file, so caches never go stale. */
function file_url( string $file ): string {
	$changed = filemtime( plugin_dir_path( PLUGIN_FILE ) . $file );
	return add_query_arg( 'ver', $changed, plugins_url( $file, PLUGIN_FILE ) );
}

/** The codes of the languages that have a script. English is built into the games. */
function languages(): array {
	$files = glob( plugin_dir_path( PLUGIN_FILE ) . 'locales/*.js' ) ?: array();
	return array_map( fn( $file ) => basename( $file, '.js' ), $files );
}

/** `pt` for `pt_BR` and `pt-BR`. */
function language_code( string $language ): string {
	return preg_split( '/[-_]/', strtolower( $language ) )[0];
}

function enqueue( string $name, string $file ): void {
	wp_enqueue_script( "arcade-elements-$name", file_url( $file ), array(), null, true );
}

/** `$lang` is the game's own language, where it has one. */
function enqueue_game( string $tag, string $lang = '' ): void {
	// An excerpt is made by rendering the whole post and then stripping its tags.
	if ( doing_filter( 'get_the_excerpt' ) || is_admin() ) {
		return;
	}
	// The language goes first, so that the game never shows in English.
	$code = language_code( trim( $lang ) ?: get_locale() );
	if ( in_array( $code, languages(), true ) ) {
		enqueue( "locale-$code", "locales/$code.js" );
	}
	enqueue( $tag, "games/$tag.js" );
}
