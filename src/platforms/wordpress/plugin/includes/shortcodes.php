<?php
/** A shortcode for each game, named as its tag is. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/**
 * A name, then perhaps a value. A quoted one ends at the first like quote that ends a word. An
 * unquoted one may be a list with a space after each comma.
 */
const ATTRIBUTE_PATTERN = '/([\w-]++) (?: \s*+=\s*+ (?|
	"([^"]*+)"(?=[\w-]++=)
	| "(.*?)"(?=[\s,;]|$)
	| ["“”„″«»](.*?)["“”″«»](?=[\s,;]|$)
	| [\'‘’‚′](.*?)[\'‘’′](?=[\s,;]|$)
	| ((?:,\s++(?![\w-]++\s*+=)|\S)*+)
) )?/xsu';

/** Reads attributes as people type them, into plain text by name. A bare name has empty text. */
function parse_attributes( string $text ): array {
	preg_match_all( ATTRIBUTE_PATTERN, to_utf8( $text ), $matches, PREG_SET_ORDER );
	$attributes = array();
	foreach ( $matches as $match ) {
		$attributes[ strtolower( $match[1] ) ] = decode( $match[2] ?? '' );
	}
	return $attributes;
}

/** Undoes what editors and wpautop() do to a shortcode: they escape entities again, and turn line breaks into tags. */
function as_typed( string $text ): string {
	$undone = array(
		'~&amp;(?=#\d+;)~'      => '&',
		'~&nbsp;~'              => ' ',
		'~</p>\s*+<p\b[^>]*+>~' => "\n\n",
		'~<br ?/?>\r?\n?~'      => "\n",
		'~</?a\b[^>]*+>~'       => '',
	);
	return preg_replace( array_keys( $undone ), $undone, $text );
}

/** The game never sees an attribute that was left out, so it cannot warn about one itself. */
function preview_note( string $tag, array $given ): string {
	$unknown = array_filter( array_keys( $given ), fn( $typed ) => ! attribute_name( $tag, (string) $typed ) );
	if ( ! $unknown || ! is_preview() ) {
		return '';
	}
	$note = sprintf(
		/* translators: 1: the name of a game, 2: the attributes left out, 3: those that it takes. */
		__( 'Shown only in this preview: %1$s has no setting called %2$s. It takes %3$s.', 'arcade-elements' ),
		game_name( $tag ),
		implode( ', ', $unknown ),
		implode( ', ', array_unique( games()[ $tag ]['attributes'] ) )
	);
	return '<small role="note">' . esc_html( encode( $note ) ) . '</small>';
}

/**
 * A shortcode's own callback gets the values as WordPress reads them, which cuts one in curly
 * quotes at its first space and drops backslashes. This filter gets the text.
 *
 * @param false|string $output What another plugin has put in the shortcode's place.
 * @param array        $parts  The groups of get_shortcode_regex().
 */
function render_shortcode( $output, $tag, $attributes, $parts ) {
	if ( false !== $output || ! isset( games()[ $tag ] ) ) {
		return $output;
	}
	$given   = parse_attributes( as_typed( $parts[3] ) );
	$caption = do_shortcode( $parts[5] ?? '' ) . preview_note( $tag, $given );
	return $parts[1] . render_game( $tag, $given, $caption ) . $parts[6];
}

function register_shortcodes(): void {
	foreach ( array_keys( games() ) as $tag ) {
		add_shortcode( $tag, '__return_empty_string' );
	}
}

add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_shortcode', PHP_INT_MAX, 4 );
