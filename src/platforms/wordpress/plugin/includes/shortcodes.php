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

/** WordPress's patterns give up at thousands of slashes, as in a packed image, and the post is then empty. */
function hide_slashes( string $attributes ): string {
	if ( substr_count( $attributes, '/' ) < 100 ) {
		return $attributes;
	}
	// Those of an editor's own tags stay, and so does one that closes the shortcode.
	return preg_replace( '~<[^<>]*+>(*SKIP)(*FAIL)|/(?!$)~', '&#47;', $attributes ) ?? $attributes;
}

/** WordPress would take all up to a later shortcode's closing tag for this one's caption. */
function would_swallow( string $tag, string $rest ): bool {
	$inside = strstr( $rest, "[/$tag]", true );
	return $inside && preg_match( "~\[$tag(?![\w-])~", $inside );
}

/**
 * Rewrites the shortcodes that WordPress would misread.
 *
 * @param string|string[] $content A text, or the pages of a post.
 */
function prepare_shortcodes( $content ) {
	if ( ! is_string( $content ) ) {
		return is_array( $content ) ? array_map( __FUNCTION__, $content ) : $content;
	}
	$prepare = function ( array $found ) use ( $content ): string {
		[ [ $opening, $at ], [ $tag ], [ $attributes ] ] = $found;
		$needs_end = ! str_ends_with( $attributes, '/' ) && would_swallow( $tag, substr( $content, $at + strlen( $opening ) ) );
		return "[$tag" . hide_slashes( $attributes ) . ( $needs_end ? ' /]' : ']' );
	};
	$pattern = '~(?<!\[)\[' . name_pattern() . '(?![\w-])([^\]]*+)\]~';
	return preg_replace_callback( $pattern, $prepare, $content, -1, $count, PREG_OFFSET_CAPTURE ) ?? $content;
}

function register_shortcodes(): void {
	foreach ( array_keys( games() ) as $tag ) {
		add_shortcode( $tag, '__return_empty_string' );
	}
}

add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
// After blocks are rendered, and before shortcodes are looked for. An excerpt starts from the pages.
foreach ( array( 'the_content', 'widget_text', 'widget_block_content', 'content_pagination' ) as $hook ) {
	add_filter( $hook, __NAMESPACE__ . '\prepare_shortcodes', 9 );
}
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_shortcode', PHP_INT_MAX, 4 );
