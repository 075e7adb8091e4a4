<?php
/** Holds a game's place until its script runs. The build writes the formula to space.json. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** The style that makes a link as tall as the game is with its usual board. */
function fallback_style( string $tag, array $attributes ): string {
	$space  = read_json( 'space.json' );
	$blanks = array( '{aspect}' => sprintf( '%.4F', games()[ $tag ]['aspect'] ) );
	foreach ( $space['uncapped'] as $side => $length ) {
		if ( preg_match( "/{$space['length']}/i", trim( $attributes[ $side ] ?? '' ), $match ) ) {
			$length = $match[1] . ( '' === $match[2] ? 'px' : $match[2] );
		}
		$blanks[ '{' . $side . '}' ] = 'height' === $side ? str_replace( '%', 'svh', $length ) : $length;
	}
	return strtr( $space['style'], $blanks );
}
