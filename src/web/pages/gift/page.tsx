import './page.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { lengthOf, MAX_NOTE } from '../../../generate/reveal/gift.ts';
import { Reveal } from '../../gift/reveal.tsx';
import { Stage } from '../../gift/stage.tsx';
import { language } from '../../language.ts';
import { closeOnBack } from '../../router.ts';
import { common } from '../../strings/common.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';
import { closeIcon } from '../../ui/icons.ts';
import { giftIcon, playIcon } from '../../ui/more-icons.ts';
import { Page } from '../../ui/page.tsx';
import { make, note, subject } from './draft.ts';
import { SendSheet } from './send.tsx';
import { SubjectFields } from './subject.tsx';
import { t } from './words.ts';

const TYPING_PAUSE = 200;

export default function GiftPage(): VNode {
  const form = useRef<HTMLDivElement>(null);
  const typed = subject.value;
  const [settled, setSettled] = useState(typed);
  const [step, setStep] = useState<'watch' | 'send'>();
  const [tried, setTried] = useState(false);
  const close = (): void => setStep(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  useEffect(() => (step === 'watch' ? closeOnBack(close) : undefined), [step]);

  const made = useMemo(() => make(settled), [settled, language.value]);
  const example = useMemo(() => make({ ...settled, kind: 'text', text: t.example }), [language.value]);
  const shown = made.maze ?? example.maze;
  const noted = useMemo(() => shown && { ...shown, note: note.value.trim() && note.value }, [shown, note.value]);
  const over = lengthOf(note.value) - MAX_NOTE;
  const sound = made.maze !== undefined && over <= 0;
  useEffect(() => {
    if (step !== 'send' || sound) return;
    close();
    form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [step, sound]);
  const goTo = (next: typeof step): void => {
    setSettled(typed);
    setTried(tried || next === 'send');
    setStep(next);
  };

  return (
    <Page title={t.title} wide>
      <div class="gift-maker">
        <div class="gift-preview gift-night">
          {shown && <Stage maze={shown} label={t.preview} still />}
          <p>
            <span role="status">{made.minutes ? t.estimate(made.minutes) : t.isExample}</span>
            <Button icon={playIcon} onClick={() => goTo('watch')}>
              {t.watch}
            </Button>
          </p>
        </div>
        <div class="stack" ref={form}>
          <p class="muted">{t.pitch}</p>
          <SubjectFields problem={tried || !made.blank ? made.problem : undefined} />
          <Field label={t.note} hint={t.privacy} error={over > 0 ? t.longNote(over, MAX_NOTE) : undefined}>
            {(control) => (
              <textarea
                {...control}
                dir="auto"
                rows={2}
                placeholder={t.notePlaceholder}
                value={note.value}
                onInput={(event) => {
                  note.value = event.currentTarget.value;
                }}
              />
            )}
          </Field>
          <div class="pinned">
            <Button kind="primary" large icon={giftIcon} onClick={() => goTo('send')}>
              {t.send}
            </Button>
          </div>
        </div>
      </div>
      {step === 'watch' && noted && (
        <Reveal maze={noted} onClose={close}>
          <Button icon={closeIcon} onClick={close}>
            {common.close}
          </Button>
        </Reveal>
      )}
      {step === 'send' && sound && noted && <SendSheet maze={noted} onClose={close} />}
    </Page>
  );
}
