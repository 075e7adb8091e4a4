<?php
/** Holds a game's place until its script runs. The build writes the formula to space.json. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Until its script runs a tag is inline, and would escape the width that a theme gives its blocks. */
function enqueue_placeholder_style(): void {
	$handle = 'arcade-elements-placeholder';
	if ( wp_register_style( $handle, false, array(), null ) ) {
		$tags = implode( ',', array_keys( games() ) );
		wp_add_inline_style( $handle, ":where(:is($tags):not(:defined,[hidden])){display:block}" );
	}
	wp_enqueue_style( $handle );
}

/** The formula's terms before the author's caps: those of an automatic board, or of the usual one. */
function uncapped_terms( string $tag, array $attributes ): array {
	$space   = read_json( 'space.json' );
	$rivals  = array_intersect_key( $attributes, array_flip( explode( ' ', $space['auto']['rivals'] ) ) );
	$is_auto = games()[ $tag ]['hasAutoSize']
		&& preg_match( "/{$space['auto']['size']}/i", $attributes['size'] ?? '' )
		&& '' === trim( implode( $rivals ) );
	return $is_auto
		? $space['auto']['terms']
		: $space['uncapped'] + array( 'aspect' => sprintf( '%.4F', games()[ $tag ]['aspect'] ) );
}

/** The style that makes a link as tall as the game. */
function fallback_style( string $tag, array $attributes ): string {
	$space  = read_json( 'space.json' );
	$terms  = uncapped_terms( $tag, $attributes );
	$blanks = array( '{aspect}' => $terms['aspect'] );
	foreach ( array( 'width', 'height' ) as $side ) {
		$length = $terms[ $side ];
		if ( preg_match( "/{$space['length']}/i", trim( $attributes[ $side ] ?? '' ), $match ) ) {
			$length = $match[1] . ( '' === $match[2] ? 'px' : $match[2] );
		}
		$blanks[ '{' . $side . '}' ] = 'height' === $side ? str_replace( '%', 'svh', $length ) : $length;
	}
	return strtr( $space['style'], $blanks );
}
