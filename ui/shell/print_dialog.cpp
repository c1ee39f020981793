#include "ui/shell/print_dialog.h"

#include "core/game/sheets.h"
#include "ui/common/busy_bar.h"
#include "ui/shell/printing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace pasapas {
namespace {

/// The preview paints its pages on the window's thread.
constexpr int largestBooklet = 120;

template <typename Widget>
Widget* named(const char* name)
{
    auto* widget = new Widget;
    widget->setObjectName(QLatin1String(name));
    return widget;
}

std::shared_ptr<QPrinter> printerFor(QPageSize::PageSizeId paper)
{
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(paper));
    printer->setDocName(QStringLiteral("Pas a Pas"));
    return printer;
}

} // namespace

PrintDialog::PrintDialog(QWidget* window, Sheet sheet, Notation notation, Exporter& exporter)
    : QDialog(window),
      sheet_(std::move(sheet)),
      notation_(notation),
      exporter_(exporter),
      position_(named<QRadioButton>("printPosition")),
      booklet_(named<QRadioButton>("printBooklet")),
      worked_(named<QRadioButton>("printWorked")),
      notes_(named<QCheckBox>("printNotes")),
      order_(new OrderBox({.kind = true, .grade = true})),
      count_(named<QSpinBox>("printCount")),
      perPage_(named<QComboBox>("printPerPage")),
      paper_(named<QComboBox>("printPaper")),
      notice_(new Notice("printNotice"))
{
    setWindowTitle(tr("Print"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const char* name, const QString& text, void (PrintDialog::*action)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(QLatin1String(name));
        connect(button, &QPushButton::clicked, this, action);
        connect(&job_, &Job::runningChanged, button, &QWidget::setDisabled);
    };
    add("preview", tr("Preview"), &PrintDialog::preview);
    add("savePdf", tr("Save as PDF…"), &PrintDialog::savePdf);
    add("printNow", tr("Print…"), &PrintDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(makeChoices());
    layout->addWidget(notice_);
    layout->addWidget(new BusyBar(job_, [] { return tr("Making the pages…"); }));
    layout->addWidget(buttons);
}

QLayout* PrintDialog::makeChoices()
{
    position_->setText(tr("This puzzle, as it stands"));
    notes_->setText(tr("With my notes"));
    worked_->setText(tr("This puzzle's worked solution, for a class"));
    booklet_->setText(tr("A booklet of new puzzles, with the answers at the back"));
    order_->setOrder({.symmetry = Symmetry::Rotate, .variant = Variant::of(sheet_.puzzle.rules->plan())});
    count_->setRange(1, largestBooklet);
    count_->setValue(12);
    for (const int perPage : Printout::layouts)
        perPage_->addItem(QString::number(perPage), perPage);
    perPage_->setCurrentIndex(2);
    paper_->addItem(QStringLiteral("A4"), QPageSize::A4);
    paper_->addItem(tr("Letter", "the size of paper"), QPageSize::Letter);
    paper_->setCurrentIndex(paper_->findData(usualPaper()));

    constexpr int indent = 24;
    auto* options = new QWidget;
    auto* form = new QFormLayout(options);
    form->setContentsMargins(indent, 0, 0, 0);
    form->addRow(tr("Board:"), order_);
    form->addRow(tr("Puzzles:"), count_);
    form->addRow(tr("On each page:"), perPage_);
    auto* indented = new QHBoxLayout;
    indented->addSpacing(indent);
    indented->addWidget(notes_);
    auto* choices = new QFormLayout;
    choices->setVerticalSpacing(10);
    choices->addRow(position_);
    choices->addRow(indented);
    choices->addRow(worked_);
    choices->addRow(booklet_);
    choices->addRow(options);
    choices->addRow(tr("Paper:"), paper_);

    position_->setChecked(true);
    options->setEnabled(false);
    notes_->setChecked(true);
    worked_->setEnabled(gameOf(sheet_).solutions().count == 1);
    connect(position_, &QRadioButton::toggled, notes_, &QWidget::setEnabled);
    connect(booklet_, &QRadioButton::toggled, options, &QWidget::setEnabled);
    return choices;
}

QPageSize::PageSizeId PrintDialog::paper() const
{
    return static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
}

PrintDialog::Recipe PrintDialog::recipe() const
{
    if (booklet_->isChecked()) {
        const Printout::Options options{.perPage = perPage_->currentData().toInt(), .answers = true};
        return [options, order = order_->order(), count = count_->value(), seed = seed_](const std::stop_token& stop) {
            return Printout::of(newSheets(order, count, seed, stop), options, stop);
        };
    }
    const Printout::Options options{
        .notes = notes_->isChecked(), .worked = worked_->isChecked(), .notation = notation_};
    const Sheet sheet =
        options.worked ? Sheet{.puzzle = sheet_.puzzle, .title = sheet_.title, .author = sheet_.author} : sheet_;
    return [options, sheet](const std::stop_token& stop) { return Printout::of({sheet}, options, stop); };
}

void PrintDialog::preview()
{
    job_.start(recipe(), [this](const Printout& printout) {
        const auto printer = printerFor(paper());
        bool taken = true;
        QPrintPreviewDialog preview(printer.get(), this);
        connect(&preview, &QPrintPreviewDialog::paintRequested, this,
                [&](QPrinter* device) { taken = printAsAsked(*device, printout); });
        preview.resize(parentWidget()->size());
        preview.exec();
        if (!taken)
            reportNotPrinted();
    });
}

void PrintDialog::savePdf()
{
    const QString path = exporter_.askFileToWrite(QStringLiteral("PDF"), QStringLiteral("pdf"));
    if (path.isEmpty())
        return;
    job_.start([make = recipe(), size = paper()](const std::stop_token& stop) { return pdfOf(make(stop), size, stop); },
               [this, path](const QByteArray& pdf) {
                   const Exporter::Result result = Exporter::write(path, pdf);
                   if (result.problem) {
                       notice_->report(result.problem);
                       return;
                   }
                   emit written(result);
                   accept();
               });
}

void PrintDialog::print()
{
    const auto printer = printerFor(paper());
    QPrintDialog dialog(printer.get(), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    job_.start(
        [make = recipe(), printer](const std::stop_token& stop) {
            const Printout printout = make(stop);
            return !stop.stop_requested() && printAsAsked(*printer, printout, stop);
        },
        [this](bool printed) {
            if (printed)
                accept();
            else
                reportNotPrinted();
        });
}

void PrintDialog::reportNotPrinted()
{
    notice_->tell(Notice::Tone::Problem, [] {
        return tr("Nothing was printed: the printer did not take the pages, or there are none in that range.");
    });
}

} // namespace pasapas
