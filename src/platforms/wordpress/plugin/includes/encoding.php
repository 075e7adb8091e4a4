<?php
/** Text is handled in UTF-8 and written in ASCII, whatever encoding the site has. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

function to_utf8( string $text ): string {
	$is_utf8 = preg_match( '//u', $text );
	if ( $is_utf8 || ! function_exists( 'mb_convert_encoding' ) ) {
		return $text;
	}
	return mb_convert_encoding( $text, 'UTF-8', get_option( 'blog_charset' ) );
}

function decode( string $text ): string {
	return html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** The entity for a character of two bytes or more. WordPress does not require mbstring. */
function entity_of( string $character ): string {
	$bytes = array_values( unpack( 'C*', $character ) );
	$code  = $bytes[0] & ( 0x7F >> count( $bytes ) );
	foreach ( array_slice( $bytes, 1 ) as $byte ) {
		$code = ( $code << 6 ) | ( $byte & 0x3F );
	}
	return "&#$code;";
}

/**
 * Prepares plain text for esc_attr() or esc_html(), which would let a typed `&amp;` become `&`.
 * Brackets and line breaks are hidden too, or later filters would take them for shortcodes and paragraphs.
 */
function encode( string $text ): string {
	$html = strtr(
		htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ),
		array(
			'['  => '&#091;',
			']'  => '&#093;',
			"\n" => '&#010;',
			"\r" => '',
		)
	);
	return preg_replace_callback( '/[^[:ascii:]]/u', fn( $found ) => entity_of( $found[0] ), $html );
}
