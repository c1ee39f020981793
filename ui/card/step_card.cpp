#include "ui/card/step_card.h"

#include "ui/card/formula_box.h"
#include "ui/card/rich_label.h"
#include "ui/card/set_picture.h"
#include "ui/common/announce.h"
#include "ui/common/icons.h"
#include "ui/common/panel.h"
#include "ui/common/scale.h"
#include "ui/paint/theme.h"

#include <QAccessible>
#include <QResizeEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace pasapas {

class SnugScrollArea : public QScrollArea {
public:
    SnugScrollArea()
    {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] { holdAtEnd(atEnd_); });
    }

    QSize sizeHint() const override { return {0, std::max(kept_, widget()->heightForWidth(width()))}; }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height() * 2}; }

    /// Goes on asking for the height that its contents have now.
    void keepRoom(bool keep)
    {
        widget()->layout()->activate();
        kept_ = keep ? widget()->heightForWidth(width()) : 0;
    }

    /// Keeps the last words in view, however the layout settles.
    void holdAtEnd(bool hold)
    {
        atEnd_ = hold;
        if (hold)
            verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }

    void returnToTop()
    {
        atEnd_ = false;
        verticalScrollBar()->setValue(0);
    }

    /// Lets the picture shrink before anything scrolls, which a resizable scroll area does not.
    void fit()
    {
        widget()->layout()->activate();
        // The scroll bar narrows the text, and must not be its own reason to stay.
        const bool fits = widget()->layout()->minimumHeightForWidth(width()) <= height();
        setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
        const int room = width() - (fits ? 0 : verticalScrollBar()->sizeHint().width());
        widget()->resize(room, std::max(viewport()->height(), widget()->layout()->minimumHeightForWidth(room)));
        updateGeometry();
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        QScrollArea::resizeEvent(event);
        fit();
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // At another scale the same words take other room.
        if (watched == widget() && event->type() == QEvent::StyleChange)
            QTimer::singleShot(0, this, &SnugScrollArea::fit);
        return QScrollArea::eventFilter(watched, event);
    }

private:
    int kept_ = 0;
    bool atEnd_ = false;
};

StepCard::StepCard(const char* name)
    : stepper_(new QWidget),
      place_(newMutedLabel("linkPlace", false)),
      previousLink_(newAction(this, "previousLink", {Qt::Key_PageUp})),
      nextLink_(newAction(this, "nextLink", {Qt::Key_PageDown})),
      wholeStep_(newAction(this, "wholeStep", {Qt::SHIFT | Qt::Key_PageDown})),
      lesson_(newAction(this, "openLesson", {Qt::Key_L})),
      title_(newTitle("title")),
      remark_(newMutedLabel("remark", false)),
      text_(new RichLabel("text")),
      picture_(new SetPicture),
      scroll_(new SnugScrollArea),
      footer_(new QVBoxLayout)
{
    setObjectName(QLatin1String(name));
    auto* body = new QWidget;
    body->setObjectName(QStringLiteral("page"));
    auto* bodyLayout = new QVBoxLayout(body);
    bodyLayout->setSizeConstraint(QLayout::SetNoConstraint);
    bodyLayout->setContentsMargins({});
    bodyLayout->setSpacing(8);
    bodyLayout->addWidget(text_);
    bodyLayout->addWidget(picture_);
    bodyLayout->addStretch();
    scroll_->setWidget(body);

    title_->setContextMenuPolicy(Qt::NoContextMenu);
    remark_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remark_->setWordWrap(true);
    QFont small = remark_->font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    remark_->setFont(small);
    QHBoxLayout* heading = newRow({title_, remark_});
    heading->setStretch(1, 1);
    QVBoxLayout* layout = makeCard(this);
    layout->setSpacing(8);
    layout->addLayout(heading);
    layout->addWidget(scroll_, 1);
    layout->addWidget(stepper_);
    layout->addLayout(footer_);
    previousLink_->setIcon(iconOf(Glyph::Back));
    nextLink_->setIcon(iconOf(Glyph::Next));
    wholeStep_->setIcon(iconOf(Glyph::Last));
    stepper_->setLayout(newRow({nullptr, place_, newButton(previousLink_, Look::Flat), newButton(nextLink_, Look::Flat),
                                newButton(wholeStep_, Look::Flat)}));
    stepper_->layout()->setContentsMargins({});
    connect(previousLink_, &QAction::triggered, this, [this] { turnLink(-1); });
    connect(nextLink_, &QAction::triggered, this, [this] { turnLink(1); });
    connect(wholeStep_, &QAction::triggered, this, [this] { turnToLink(-1); });

    addAction(lesson_);
    connect(lesson_, &QAction::triggered, this, [this] { emit lessonRequested(told_.lesson.value_or(Topic())); });
    connect(title_, &QLabel::linkActivated, lesson_, &QAction::trigger);
    connect(text_, &RichLabel::pointed, this, &StepCard::pointed);
    connect(text_, &RichLabel::stepChosen, this, &StepCard::stepChosen);
    connect(picture_, &SetPicture::pointed, this, &StepCard::pointed);
    connect(picture_, &SetPicture::stepChosen, this, &StepCard::stepChosen);
}

void StepCard::display(const Explanation& told, const Rules& rules, std::vector<Text> earlier)
{
    told_ = told;
    told_.nameBoxes(rules, earlier);
    earlier_ = std::move(earlier);
    digitCount_ = rules.digits().size();
    link_ = std::min(link_, static_cast<int>(told.links.size()) - 1);
    refresh();
}

void StepCard::append(QWidget* widget)
{
    auto* body = static_cast<QVBoxLayout*>(scroll_->widget()->layout());
    body->insertWidget(body->count() - 1, widget);
}

FormulaBox& StepCard::formulaBox()
{
    if (formula_ == nullptr) {
        formula_ = new FormulaBox;
        append(formula_);
        formula_->hide();
        connect(formula_, &FormulaBox::resized, this, [this] {
            scroll_->fit();
            scroll_->holdAtEnd(true);
        });
    }
    return *formula_;
}

void StepCard::openFormula()
{
    formulaBox().setOpen(true);
}

void StepCard::rewind()
{
    link_ = -1;
    opening_ = false;
    scroll_->returnToTop();
}

void StepCard::openAt(int link)
{
    rewind();
    link_ = link;
    opening_ = true;
}

void StepCard::turnLink(int by)
{
    // Going back one line too far must not give the end away.
    if (opening_ && link_ == 0 && by < 0)
        return;
    // The whole step stands before the first link and after the last.
    const int places = static_cast<int>(told_.links.size()) + 1;
    turnToLink((link_ + 1 + by + places) % places - 1);
}

void StepCard::turnToLink(int link)
{
    link_ = link;
    scroll_->returnToTop();
    refresh();
    emit linkChanged();
}

void StepCard::refresh()
{
    const QColor ink = Theme::current().inkOf(told_.titleRole);
    describe(lesson_, tr("Open the lesson"));
    lesson_->setEnabled(told_.lesson.has_value());
    // Coloured by markup, since a change of style sheet would put a palette back.
    const QString markup = told_.lesson ? QStringLiteral("<a href='lesson' style='color:%1'>%2</a>")
                                        : QStringLiteral("<span style='color:%1'>%2</span>");
    title_->setTextFormat(Qt::RichText);
    title_->setText(markup.arg(ink.name(), told_.title.toHtmlEscaped()));
    title_->setToolTip(told_.lesson ? lesson_->toolTip() : QString());
    fitHeading();

    const int count = static_cast<int>(told_.links.size());
    picture_->display(told_.picture, digitCount_);
    stepper_->setVisible(count > 0);
    place_->setText(link_ < 0 ? tr("Follow it one line at a time") : tr("Line %1 of %2").arg(link_ + 1).arg(count));
    describe(previousLink_, tr("Previous line"));
    describe(nextLink_, tr("Next line"));
    describe(wholeStep_, tr("Show every line"));
    wholeStep_->setEnabled(link_ >= 0);
    refreshText();
}

void StepCard::refreshText()
{
    std::vector<Text> paragraphs = earlier_;
    if (!told_.legend.empty())
        paragraphs.push_back(told_.legend);
    if (!told_.names.empty())
        paragraphs.push_back(told_.names);
    if (formula_ != nullptr || !told_.formula.isEmpty())
        formulaBox().display(midway() ? QString() : told_.formula);
    const std::size_t preamble = paragraphs.size();
    std::ranges::copy(told_.paragraphs(), std::back_inserter(paragraphs));
    int muted = static_cast<int>(preamble);
    // With room kept for the lines to come, the button that opens them stays under the pointer.
    if (opening_)
        text_->display(paragraphs);
    scroll_->keepRoom(opening_);
    if (link_ >= 0) {
        paragraphs.resize(preamble + 1);
        for (int link = told_.lineByLine ? 0 : link_; link <= link_; ++link)
            paragraphs.push_back(told_.numberedLink(link));
        if (!opening_ || link_ > 0)
            muted = static_cast<int>(paragraphs.size()) - 1;
        if (link_ + 1 == std::ssize(told_.links) && !told_.conclusion.empty())
            paragraphs.push_back(told_.conclusion);
    }
    text_->display(paragraphs, muted);
    text_->setVisible(!std::ranges::all_of(paragraphs, &Text::empty));
    scroll_->fit();
    scroll_->holdAtEnd(told_.lineByLine && link_ > 0);

    QStringList words{told_.title + u'.'};
    for (std::size_t index = muted; index < paragraphs.size(); ++index)
        words << paragraphs[index].plain();
    setAccessibleName(told_.title);
    spoken_ = words.join(u' ');
    speak();
}

void StepCard::showEvent(QShowEvent* event)
{
    QFrame::showEvent(event);
    speak();
}

QSize StepCard::minimumSizeHint() const
{
    return QFrame::minimumSizeHint().boundedTo({scaled(250), QWIDGETSIZE_MAX});
}

void StepCard::resizeEvent(QResizeEvent* event)
{
    QFrame::resizeEvent(event);
    fitHeading();
}

void StepCard::fitHeading()
{
    const int room = width() - title_->fontMetrics().horizontalAdvance(told_.title) - 3 * fontMetrics().height();
    title_->setWordWrap(room < 0);
    const bool fits = remark_->fontMetrics().horizontalAdvance(told_.remark) <= room * 8 / 5;
    remark_->setText(fits ? told_.remark : QString());
}

void StepCard::speak()
{
    if (QAccessible::isActive())
        QTimer::singleShot(0, this, [this] {
            if (isVisible() && accessibleDescription() != spoken_) {
                setAccessibleDescription(spoken_);
                announce(spoken_);
            }
        });
}

} // namespace pasapas
