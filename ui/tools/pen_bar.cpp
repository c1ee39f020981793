#include "ui/tools/pen_bar.h"

#include "ui/common/lengths.h"
#include "ui/common/scale.h"

namespace pasapas {

PenBar::PenBar(Tools& tools, const Session& session, QAction* clearPen, QAction* clearColours)
    : tools_(tools), session_(session), clearPen_(clearPen), clearColours_(clearColours)
{
    connect(&tools, &Tools::changed, this, &PenBar::render);
    connect(&session, &Session::started, this, &QWidget::hide);
    hide();
}

void PenBar::build()
{
    for (const char* name : {"penLine", "penBorder", "penShade", "penCircle", "penLetter", "penColour"}) {
        const auto nib = static_cast<PenInput::Nib>(nibs_.size());
        QToolButton* button = nibs_.emplace_back(newButton(name));
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, nib] { tools_.takeNib(nib); });
    }
    std::vector<QWidget*> letters;
    for (const char letter : std::string_view("ABCDEFGHI0")) {
        zero_ = newButton(qPrintable(QStringLiteral("letter%1").arg(letter)));
        zero_->setText(QChar::fromLatin1(letter));
        connect(zero_, &QToolButton::clicked, this, [this, letter] { tools_.penInput().write(letter); });
        letters.push_back(zero_);
    }
    letters_ = new QWidget;
    letters_->setLayout(newRow(letters));
    letters_->layout()->setContentsMargins({});
    letters_->layout()->setSpacing(4);
    erase_ = newButton("penClear");
    done_ = newButton("penDone");
    connect(erase_, &QToolButton::clicked, this, [this] { clearing()->trigger(); });
    connect(done_, &QToolButton::clicked, this, [this] { tools_.setTool(Tools::Tool::Write); });

    std::vector<QWidget*> row(nibs_.begin(), nibs_.end());
    row.insert(row.end(), {nullptr, erase_, done_});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(newRow(row));
    layout->addWidget(letters_);
    scaleLayout(layout, currentScale());
}

QAction* PenBar::clearing() const
{
    return tools_.penInput().nib() == PenInput::Nib::Colour ? clearColours_ : clearPen_;
}

void PenBar::render()
{
    const auto nib = tools_.penInput().nib();
    if (!nib) {
        hide();
        return;
    }
    if (done_ == nullptr)
        build();
    const QStringList names{tr("Line"), tr("Border"), tr("Shade"), tr("Circle"), tr("Letter"), tr("Colour")};
    for (int index = 0; QToolButton * button : nibs_) {
        button->setText(names[index]);
        button->setChecked(static_cast<int>(*nib) == index++);
    }
    const auto& grid = session_.game().rules().plan().annex.free;
    letters_->setVisible(nib == PenInput::Nib::Letter);
    zero_->setVisible(grid && grid->zero);
    erase_->setText(tr("Clear all"));
    erase_->setToolTip(clearing()->toolTip());
    done_->setText(tr("Done"));
    show();
}

} // namespace pasapas
