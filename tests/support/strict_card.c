/* An ALSA device as choosy as real hardware: one rate, one format, and a clock of its own.
 * It hears silence, and appends what it plays to a file. See strict_card.py. */
#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>
#include <sys/timerfd.h>

typedef struct {
    snd_pcm_ioplug_t io;
    double started;
    FILE *played;
} Card;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static int start(snd_pcm_ioplug_t *io) { ((Card *)io)->started = now(); return 0; }

static int stop(snd_pcm_ioplug_t *io) { ((Card *)io)->started = 0; return 0; }

/* It waits for a late program, so a busy machine causes no overrun or underrun. */
static snd_pcm_sframes_t pointer(snd_pcm_ioplug_t *io) {
    Card *card = (Card *)io;
    snd_pcm_uframes_t due = card->started ? (now() - card->started) * io->rate : 0;
    snd_pcm_uframes_t limit = io->appl_ptr + (io->stream ? io->buffer_size : 0);
    if (limit) limit--;
    return (due < limit ? due : limit) % io->buffer_size;
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *io, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t frames) {
    size_t size = areas->step / 8;
    char *first = (char *)areas->addr + offset * size;
    if (io->stream == SND_PCM_STREAM_CAPTURE) memset(first, 0, frames * size);
    else fwrite(first, size, frames, ((Card *)io)->played);
    return frames;
}

static int ready(snd_pcm_ioplug_t *io, struct pollfd *fds, unsigned count, unsigned short *events) {
    uint64_t ticks;
    *events = read(io->poll_fd, &ticks, sizeof ticks) < 0 ? 0 : io->stream ? POLLIN : POLLOUT;
    return 0;
}

static const snd_pcm_ioplug_callback_t callbacks = {
    .start = start, .stop = stop, .pointer = pointer, .transfer = transfer, .poll_revents = ready,
};

static char *setting(snd_config_t *settings, const char *key) {
    snd_config_t *found;
    char *text;
    snd_config_search(settings, key, &found);
    snd_config_get_ascii(found, &text);
    return text;
}

SND_PCM_PLUGIN_DEFINE_FUNC(strict) {
    unsigned rate = atoi(setting(conf, "rate"));
    unsigned format = snd_pcm_format_value(setting(conf, "format"));
    unsigned access[] = {SND_PCM_ACCESS_RW_INTERLEAVED, SND_PCM_ACCESS_MMAP_INTERLEAVED};
    struct itimerspec tick = {{0, 5000000}, {0, 5000000}};
    Card *card = calloc(1, sizeof *card);
    snd_pcm_ioplug_t *io = &card->io;

    card->played = fopen(setting(conf, "file"), "a");
    *io = (snd_pcm_ioplug_t){.version = SND_PCM_IOPLUG_VERSION, .name = "strict",
                             .callback = &callbacks, .poll_events = POLLIN,
                             .poll_fd = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK)};
    timerfd_settime(io->poll_fd, 0, &tick, NULL);
    snd_pcm_ioplug_create(io, name, stream, mode);
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_ACCESS, 2, access);
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_FORMAT, 1, &format);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_RATE, rate, rate);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_CHANNELS, 2, 2);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIOD_BYTES, 64, 65536);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIODS, 2, 64);
    *pcmp = io->pcm;
    return 0;
}
SND_PCM_PLUGIN_SYMBOL(strict);
