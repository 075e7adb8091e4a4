<?php
/** What the games are called and what they take. The build writes it from their declarations. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** By tag: `name`, default `aspect`, `hasAutoSize`, and `attributes`, from each accepted spelling to the usual one. */
function games(): array {
	return read_json( 'games.json' );
}

/** One of the files that the build writes. Each is read once. */
function read_json( string $file ): array {
	static $read = array();
	return $read[ $file ] ??= wp_json_file_decode( plugin_dir_path( PLUGIN_FILE ) . $file, array( 'associative' => true ) );
}

/** The usual spelling of an attribute, or null if the game does not take it. */
function attribute_name( string $tag, string $typed ): ?string {
	return games()[ $tag ]['attributes'][ str_replace( array( '-', '_' ), '', strtolower( $typed ) ) ] ?? null;
}

/** Matches the tag of any game, and captures it. */
function name_pattern(): string {
	return '(' . implode( '|', array_keys( games() ) ) . ')';
}

/** Matches a game's opening tag, and captures its name and its attributes. */
function opening_tag_pattern(): string {
	return '<' . name_pattern() . '(?=[\s/>])((?:[^>"\']++|"[^"]*+"|\'[^\']*+\')*+)>';
}
