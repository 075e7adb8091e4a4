<?php
/** A feed reader runs no scripts, so each game becomes a link to its post. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** By now a block or a shortcode is a tag too. Its caption stays, and its own fallback link goes. */
function link_to_games( $html ) {
	$link = function ( array $found ): string {
		$label = parse_attributes( $found[2] )['label'] ?? '';
		return play_link( strtolower( $found[1] ), $label ) . ' ';
	};
	$fallback = '(?:(?:\s|<br ?/?>)*+<(\w+)\s[^>]*\bslot=["\']?fallback\b[^>]*>.*?</\3>)?';
	$linked   = preg_replace_callback( '~' . opening_tag_pattern() . "$fallback~is", $link, (string) $html );
	return preg_replace( '~</' . name_pattern() . '\s*>~i', '', $linked ?? $html );
}

add_filter( 'the_content_feed', __NAMESPACE__ . '\link_to_games', 5 );
