<?php
/** A shortcode that has been through a word processor, or a phone's keyboard, has curly quotes. */

namespace SticksAndBeans;

defined( 'ABSPATH' ) || exit;

/** Any language's quotation mark, or its entity. Which one opens depends on the language. */
const QUOTE = '(?:["\'“”„‟‘’‚«»‹›「」『』＂″′]|&(?:quot|\w*quo|#(?:171|187|821[678]|822[012]|824[23]));)';

/** French sets a space inside its quotation marks. */
const SPACE = '(?:\s|&nbsp;)*';

/** Only further settings follow a closing mark. Any other mark is part of the value. */
const VALUE_END = '(?=(?:\s+[\w-]+)+\s*=|(?:\s+[\w-]+)*\s*$)';

/** Puts each quoted value in a shortcode's settings between straight quotes. */
function straight_quotes( string $settings ): string {
	$straight = '(?:"[^"]*"|\'[^\']*\')' . VALUE_END;
	$curly    = QUOTE . SPACE . '(?<value>.*?)' . SPACE . QUOTE . VALUE_END;
	$requote  = fn( array $found ): string =>
		isset( $found['value'] ) ? '="' . str_replace( '"', '&quot;', $found['value'] ) . '"' : $found[0];
	return preg_replace_callback( "~=\s*(?:$straight|$curly)~su", $requote, $settings ) ?? $settings;
}
