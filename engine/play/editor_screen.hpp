#pragma once

#include <string>
#include <string_view>

#include "game/editor.hpp"
#include "play/screen.hpp"
#include "play/widget.hpp"

namespace vidlicka {

// The control that suits the type of the setting's key.
Widget fieldFor(const Setting& setting, Widget::Handler change);

// What was typed into that control, as a link holds it. It is empty only where the key may be left out.
Result<std::string> readField(const Key& key, std::string_view typed);

// `show=editor`: sets up the board, the rules and the position. Any overlays beside it in `show` are kept.
Result<ScreenPtr> openEditor(Context& context, const Link& link);
bool isEditor(const Link& link);
// The game that an editor's link sets up.
Link editedGame(const Link& link);

}  // namespace vidlicka
