#include "ui/common/panel.h"

#include "ui/common/wrapping_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStyle>
#include <QTreeWidget>

namespace pasapas {

void Panel::changeEvent(QEvent* event)
{
    QFrame::changeEvent(event);
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::StyleChange)
        render();
}

QToolButton* newButton(const char* name, Look look)
{
    auto* button = new QToolButton;
    button->setObjectName(QLatin1String(name));
    button->setProperty("primary", look == Look::Primary);
    button->setProperty("flat", look == Look::Flat);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(look == Look::Flat ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextOnly);
    if (look != Look::Flat)
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    return button;
}

QToolButton* newButton(QAction* action, Look look)
{
    QToolButton* button = newButton(qPrintable(action->objectName()), look);
    button->setDefaultAction(action);
    return button;
}

QToolButton* newIconButton(QAction* action, Look look)
{
    QToolButton* button = newButton(action, look);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    return button;
}

void setPrimary(QToolButton* button, bool primary)
{
    button->setProperty("primary", primary);
    restyle(button);
}

void restyle(QWidget* widget)
{
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QAction* newAction(QObject* parent, const char* name, const QList<QKeySequence>& keys)
{
    auto* action = new QAction(parent);
    action->setObjectName(QLatin1String(name));
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    return action;
}

void describe(QAction* action, const QString& text, const QString& help)
{
    action->setText(text);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    const QString tip = help.isEmpty() ? QString(text).remove(u'&') : help;
    action->setToolTip(keys.isEmpty() ? tip : QStringLiteral("%1 (%2)").arg(tip, keys));
}

QCheckBox* newCheckBox(const char* name, QAction* action)
{
    auto* box = new QCheckBox;
    box->setObjectName(QLatin1String(name));
    box->setFocusPolicy(Qt::TabFocus);
    const auto follow = [box, action] {
        box->setText(action->iconText());
        box->setToolTip(action->toolTip());
        box->setChecked(action->isChecked());
    };
    QObject::connect(action, &QAction::changed, box, follow);
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    follow();
    return box;
}

QLabel* newLabel(const char* name, bool wraps)
{
    auto* label = new QLabel;
    label->setObjectName(QLatin1String(name));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    return label;
}

QLabel* newMutedLabel(const char* name, bool wraps)
{
    QLabel* label = newLabel(name, wraps);
    label->setProperty("muted", true);
    return label;
}

QLabel* newTitle(const char* name)
{
    QLabel* label = newLabel(name, false);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.3);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QComboBox* newList(const char* name)
{
    auto* list = new QComboBox;
    list->setObjectName(QLatin1String(name));
    list->setFocusPolicy(Qt::TabFocus);
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list->setMinimumHeight(list->fontMetrics().height() * 7 / 4);
    return list;
}

QListWidget* newListWidget(const char* name)
{
    auto* list = new QListWidget;
    list->setObjectName(QLatin1String(name));
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumHeight(list->fontMetrics().height() * 3);
    return list;
}

QTreeWidget* newTable(const char* name, int columns)
{
    auto* table = new QTreeWidget;
    table->setObjectName(QLatin1String(name));
    table->setColumnCount(columns);
    table->setRootIsDecorated(false);
    table->setAllColumnsShowFocus(true);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setMinimumHeight(table->fontMetrics().height() * 4);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionsMovable(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

bool confirm(QWidget* parent, const QString& question, const QString& yes)
{
    QMessageBox box(QMessageBox::Question, parent->window()->windowTitle(), question, QMessageBox::Cancel, parent);
    const QPushButton* button = box.addButton(yes, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == button;
}

QSpinBox* newSpinBox(const char* name, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(name));
    box->setRange(least, most);
    box->setMinimumHeight(box->fontMetrics().height() * 7 / 4);
    return box;
}

QVBoxLayout* makeCard(QFrame* frame)
{
    frame->setProperty("card", true);
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(18, 12, 18, 14);
    layout->setSpacing(10);
    return layout;
}

QHBoxLayout* newRow(const std::vector<QWidget*>& widgets)
{
    auto* row = new WrappingRow;
    row->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return row;
}

QWidget* newPair(QWidget* first, QWidget* second)
{
    auto* pair = new QWidget;
    auto* layout = new QHBoxLayout(pair);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(first);
    layout->addWidget(second);
    return pair;
}

void ignoreDoubleClicks(QWidget* button)
{
    struct Filter : QObject {
        using QObject::QObject;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override
        {
            return event->type() == QEvent::MouseButtonDblClick;
        }
    };
    button->installEventFilter(new Filter(button));
}

} // namespace pasapas
