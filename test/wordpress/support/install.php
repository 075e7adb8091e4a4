<?php
/** Installs the WordPress in the given folder, with the users `admin` and `author`. */

define( 'WP_INSTALLING', true );
$_SERVER['HTTP_HOST'] = getenv( 'SITE_HOST' );

require $argv[1] . '/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install( 'Test site', 'admin', 'admin@example.com', false, '', getenv( 'SITE_PASSWORD' ) );
$author = wp_insert_user(
	array(
		'user_login' => 'author',
		'user_pass'  => getenv( 'SITE_PASSWORD' ),
		'role'       => 'author',
	)
);
update_user_meta(
	$author,
	'wp_persisted_preferences',
	array(
		'core/edit-post' => array( 'welcomeGuide' => false ),
		'_modified'      => gmdate( 'c' ),
	)
);
