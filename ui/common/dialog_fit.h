#pragma once

class QDialog;

namespace pasapas {

/// Makes a dialog scroll if it cannot be as small as the screen. Call it as the dialog is shown.
void fitToScreen(QDialog* dialog);

} // namespace pasapas
