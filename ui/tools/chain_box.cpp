#include "ui/tools/chain_box.h"

#include "core/formats/chain_reader.h"
#include "ui/common/lengths.h"
#include "ui/common/scale.h"

#include <QLineEdit>

namespace pasapas {

ChainBox::ChainBox(const Session& session)
    : session_(session),
      text_(new QLineEdit),
      check_(newButton("judgeText", Look::Primary)),
      close_(newButton("closeChain")),
      help_(newMutedLabel("chainHelp")),
      problem_(new Notice("chainMessage"))
{
    text_->setObjectName(QStringLiteral("chainText"));
    text_->setPlaceholderText(QStringLiteral("(5)r4c2 = (5)r4c7 - (5=8)r6c8"));
    QHBoxLayout* row = newRow({text_, check_, close_});
    row->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(problem_);
    layout->addWidget(help_);
    scaleLayout(layout, currentScale());
    connect(text_, &QLineEdit::returnPressed, this, &ChainBox::submit);
    connect(check_, &QToolButton::clicked, this, &ChainBox::submit);
    connect(close_, &QToolButton::clicked, this, [this] {
        hide();
        emit left();
    });
    connect(&session, &Session::started, this, &QWidget::hide);
}

void ChainBox::open(const QString& text)
{
    problem_->hide();
    help_->show();
    show();
    text_->setFocus();
    text_->selectAll();
    render();
    if (!text.isEmpty()) {
        text_->setText(text.simplified());
        submit();
    }
}

void ChainBox::submit()
{
    const auto read = ChainReader::read(text_->text(), session_.game().rules());
    const auto* error = std::get_if<ChainReader::Error>(&read);
    help_->setVisible(error != nullptr);
    if (error != nullptr) {
        text_->setFocus();
        text_->setCursorPosition(static_cast<int>(error->place));
        text_->cursorForward(true);
        problem_->report(error->message);
        emit refused();
        return;
    }
    problem_->hide();
    emit left();
    emit entered(std::get<ClaimedChain>(read));
}

void ChainBox::render()
{
    text_->setAccessibleName(tr("A chain in Eureka notation"));
    check_->setText(tr("Check it"));
    close_->setText(tr("Close"));
    help_->setText(tr("Write = for a strong link and - for a weak one. (5)r4c78 is a group, and "
                      "(1=239)r5c123 an almost locked set."));
}

} // namespace pasapas
