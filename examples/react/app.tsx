// React 19 sets an element's properties and listens to its events, so <greta-agent> needs no wrapper.
import { type DetailedHTMLProps, type HTMLAttributes, StrictMode, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import type { AgentAttributes, AgentEvents, GretaAgentElement } from "./greta-agent";

type AgentProps = DetailedHTMLProps<HTMLAttributes<GretaAgentElement>, GretaAgentElement> &
  AgentAttributes &
  Partial<Pick<GretaAgentElement, "voice" | "microphone">> & {
    [Name in keyof AgentEvents as `on${Name}`]?: (event: AgentEvents[Name]) => void;
  };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "greta-agent": AgentProps;
    }
  }
}

function App() {
  const agent = useRef<GretaAgentElement>(null);
  // A sound file stands in for your bot. With WebRTC, this is the MediaStream of its track.
  const [voice, setVoice] = useState<HTMLAudioElement | null>(null);
  const [microphone, setMicrophone] = useState<MediaStream | null>(null);
  const [note, setNote] = useState("");
  const fail = (error: { message: string }) => setNote(error.message);

  function play(file: File | undefined) {
    if (!file || !voice) return;
    URL.revokeObjectURL(voice.src);
    voice.src = URL.createObjectURL(file);
    voice.play().catch(fail);
  }

  async function toggleMicrophone() {
    microphone?.getTracks().forEach((track) => track.stop());
    const audio = { echoCancellation: true, noiseSuppression: true };
    setMicrophone(microphone ? null : await navigator.mediaDevices.getUserMedia({ audio }));
  }

  return (
    <>
      <greta-agent
        ref={agent}
        voice={voice}
        microphone={microphone}
        barge-in
        captions
        onspeechstart={() => setNote("You are speaking.")}
        onspeechend={() => setNote("")}
        onend={({ detail }) => setNote(`${detail.status} after ${detail.heard.toFixed(1)} s`)}
        onerror={({ detail }) => fail(detail)}
      />
      <audio ref={setVoice} />
      <p>
        <button onClick={() => agent.current?.say("Hello! Talk over me, and I will stop.").catch(fail)}>
          Greet
        </button>
        <button onClick={() => agent.current?.interrupt()}>Stop</button>
        <button onClick={() => toggleMicrophone().catch(fail)}>
          {microphone ? "Close" : "Open"} microphone
        </button>
      </p>
      <label>
        Speak a sound file
        <input type="file" accept="audio/*" onChange={(event) => play(event.target.files?.[0])} />
      </label>
      <p role="status">{note}</p>
    </>
  );
}

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
