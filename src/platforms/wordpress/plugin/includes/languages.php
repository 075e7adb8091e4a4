<?php
/** Names the games' languages, and loads the plugin's own translations. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** The codes of the languages that have a script. English is built into the games. */
function languages(): array {
	return read_json( 'build.json' )['languages'];
}

/** `pt` for `pt_BR` and `pt-BR`. Traditional Chinese is `zh-hant`, since `zh` is simplified. */
function language_code( string $language ): string {
	$tag            = strtr( strtolower( trim( $language ) ), '_', '-' );
	$is_traditional = preg_match( '/' . read_json( 'build.json' )['traditionalChinese'] . '/', $tag );
	return $is_traditional ? 'zh-hant' : explode( '-', $tag )[0];
}

/** The bundled translation that serves the current locale, as `de` serves `de_CH`, if there is one. */
function bundled_translation( string $extension ): ?string {
	$code = language_code( determine_locale() );
	$file = plugin_dir_path( PLUGIN_FILE ) . "languages/arcade-elements-$code.$extension";
	return in_array( $code, languages(), true ) && is_readable( $file ) ? $file : null;
}

function load_translations(): void {
	$file = bundled_translation( 'mo' );
	if ( $file ) {
		// This loads a language pack from WordPress.org, if the site has one. The first loaded wins.
		get_translations_for_domain( 'arcade-elements' );
		load_textdomain( 'arcade-elements', $file );
	}
}

/** WordPress asks with no file once it has found no language pack. */
function find_script_translations( $file, $handle, $domain ) {
	return ! $file && 'arcade-elements' === $domain ? bundled_translation( 'json' ) ?? $file : $file;
}

function game_name( string $tag ): string {
	$name = games()[ $tag ]['name'];
	return texts()[ $name ] ?? $name;
}

// Before the block is registered, which translates its title.
add_action( 'init', __NAMESPACE__ . '\load_translations', 9 );
add_action( 'change_locale', __NAMESPACE__ . '\load_translations' );
add_filter( 'load_script_translation_file', __NAMESPACE__ . '\find_script_translations', 10, 3 );
