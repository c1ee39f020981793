#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

class QCheckBox;
class QComboBox;
class QListWidget;
class QSpinBox;
class QTreeWidget;

namespace pasapas {

/// A widget that is drawn from a state kept elsewhere, so its words and colours follow the language and the theme.
class Panel : public QFrame {
    Q_OBJECT

public:
    using QFrame::QFrame;

protected:
    /// Sets all that shows, and changes no state. Each subclass also calls it from its constructor.
    virtual void render() = 0;
    void changeEvent(QEvent* event) override;
};

enum class Look : std::uint8_t { Ordinary, Primary, Flat };

/// A click leaves the keyboard on the board; Tab still reaches the button.
QToolButton* newButton(const char* name, Look look = Look::Ordinary);
/// Named after the action, whose words and state it shares.
QToolButton* newButton(QAction* action, Look look = Look::Ordinary);
/// The same, with the action's icon in place of its words.
QToolButton* newIconButton(QAction* action, Look look = Look::Ordinary);
void setPrimary(QToolButton* button, bool primary);
/// Makes the style sheet take note of a changed property.
void restyle(QWidget* widget);
QAction* newAction(QObject* parent, const char* name, const QList<QKeySequence>& keys = {});
/// Sets an action's text, and a tool tip that gives its key.
void describe(QAction* action, const QString& text, const QString& help = {});

/// It has the words and the state of the action, without the mnemonic that belongs to the menu.
QCheckBox* newCheckBox(const char* name, QAction* action);

/// Never reads its text as markup.
QLabel* newLabel(const char* name, bool wraps = true);
QLabel* newMutedLabel(const char* name, bool wraps = true);
QLabel* newTitle(const char* name);

/// A drop-down list that a click does not take the keyboard to.
QComboBox* newList(const char* name);

QListWidget* newListWidget(const char* name);
/// Rows with no children, whose first column takes the room left over.
QTreeWidget* newTable(const char* name, int columns);
QSpinBox* newSpinBox(const char* name, int least, int most);

/// Gives a frame the look of a card, and a layout with a card's margins.
QVBoxLayout* makeCard(QFrame* frame);
/// Asks before something that cannot be undone. Enter and Escape both decline.
bool confirm(QWidget* parent, const QString& question, const QString& yes);

/// Side by side, or in several lines where there is no room for that. A null stands for the room left over.
QHBoxLayout* newRow(const std::vector<QWidget*>& widgets);
/// Two that a row never parts.
QWidget* newPair(QWidget* first, QWidget* second);
/// For a button that a click replaces or gives another meaning: the second half of a double click does nothing.
void ignoreDoubleClicks(QWidget* button);

} // namespace pasapas
