#include "ui/tools/keypad.h"

#include "ui/board/digit_button.h"

#include <QEvent>
#include <QGridLayout>

#include <cmath>

namespace pasapas {

Keypad::Keypad(Tools& tools, const Settings& settings, BoardWidget& board)
    : Panel(&board),
      tools_(tools),
      settings_(settings),
      board_(board),
      grid_(new QGridLayout),
      note_(newButton("keypadNote")),
      corner_(newButton("keypadCorner")),
      erase_(newButton("keypadErase"))
{
    using Pen = Tools::Pen;
    setObjectName(QStringLiteral("keypad"));
    auto* pens = new QHBoxLayout;
    for (QToolButton* button : {note_, corner_, erase_}) {
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        pens->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(grid_);
    layout->addLayout(pens);
    for (const auto& [button, pen] : {std::pair(note_, Pen::Note), std::pair(corner_, Pen::Corner)}) {
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, chosen = pen] {
            pen_ = pen_ == chosen ? Pen::Digit : chosen;
            refresh();
        });
    }
    connect(erase_, &QToolButton::clicked, this, [this] {
        hide();
        closedByClick_ = true;
        tools_.erase();
    });
    board.installEventFilter(this);
    hide();
}

void Keypad::render()
{
    setAccessibleName(tr("Keypad"));
    note_->setText(settings_.isOn(Settings::cornerNotes) ? tr("Centre") : tr("Note"));
    corner_->setText(tr("Corner"));
    corner_->setVisible(settings_.isOn(Settings::cornerNotes));
    erase_->setText(tr("Erase"));
}

void Keypad::open(Tools::Pen pen, bool toggle)
{
    if (toggle && !isHidden() && pen == pen_) {
        hide();
        return;
    }
    pen_ = pen;
    cells_ = board_.selection();
    render();
    layOut();
    place();
    show();
    refresh();
}

void Keypad::layOut()
{
    const DigitSet digits = board_.scene().rules->digits();
    if (std::ssize(keys_) != digits.size()) {
        qDeleteAll(std::exchange(keys_, {}));
        keys_.reserve(digits.size());
        const int across = static_cast<int>(std::ceil(std::sqrt(digits.size())));
        for (const Digit digit : digits) {
            DigitButton* key = keys_.emplace_back(new DigitButton("key", digit));
            key->setFocusPolicy(Qt::NoFocus);
            key->setAccessibleName(QString::number(digit.value()));
            grid_->addWidget(key, digit.index() / across, digit.index() % across);
            connect(key, &QToolButton::clicked, this, [this, digit] { choose(digit, pen_); });
            connect(key, &DigitButton::rightClicked, this,
                    [this, digit] { choose(digit, pen_ == Tools::Pen::Digit ? tools_.notePen() : pen_); });
        }
    }
    const int side = fontMetrics().height() * 9 / 4;
    for (DigitButton* key : keys_) {
        key->setMinimumWidth(side);
        key->setFixedHeight(side);
        key->show();
    }
    layout()->activate();
    adjustSize();
}

/// Under the cell if there is room, and otherwise over it. It never covers the cell.
void Keypad::place()
{
    const QRect cell = board_.boardGeometry().rect(board_.cursorCell().value_or(Cell())).toAlignedRect();
    const auto within = [](int start, int length, int room) { return std::max(0, std::min(start, room - length)); };
    QPoint corner(within(cell.center().x() - width() / 2, width(), board_.width()), cell.bottom() + 2);
    if (corner.y() + height() > board_.height())
        corner.setY(cell.top() - height() - 1);
    if (corner.y() < 0)
        corner = {cell.right() + width() < board_.width() ? cell.right() + 2 : std::max(0, cell.left() - width() - 1),
                  within(cell.center().y() - height() / 2, height(), board_.height())};
    move(corner);
}

void Keypad::refresh()
{
    const Scene& scene = board_.scene();
    if (scene.selected != cells_ || scene.covered)
        hide();
    if (isHidden())
        return;
    DigitSet everywhere = scene.rules->digits();
    for (const Cell cell : cells_ - (pen_ == Tools::Pen::Digit ? CellSet() : scene.digits.filled())) {
        const auto written = scene.digits.at(cell);
        everywhere &= pen_ == Tools::Pen::Note     ? scene.notes[cell.index()]
                      : pen_ == Tools::Pen::Corner ? scene.corner[cell.index()]
                      : written                    ? DigitSet{*written}
                                                   : DigitSet();
    }
    const bool takesNotes = !(cells_ - scene.digits.filled()).empty();
    for (DigitButton* key : keys_)
        key->setChecked(everywhere.contains(key->digit()) && (takesNotes || pen_ == Tools::Pen::Digit));
    for (const auto& [button, pen] : {std::pair(note_, Tools::Pen::Note), std::pair(corner_, Tools::Pen::Corner)}) {
        button->setChecked(pen_ == pen);
        button->setEnabled(takesNotes);
    }
}

void Keypad::choose(Digit digit, Tools::Pen pen)
{
    // Notes come several at a time, so it stays for the next.
    if (pen == Tools::Pen::Digit || tools_.asking())
        hide();
    closedByClick_ = isHidden();
    tools_.enter(digit, pen);
}

bool Keypad::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Hide)
        hide();
    // The second half of a double click on a key would land on whatever cell was beneath.
    const bool doubled = event->type() == QEvent::MouseButtonDblClick;
    return (doubled || event->type() == QEvent::MouseButtonPress) && std::exchange(closedByClick_, false) && doubled;
}

} // namespace pasapas
