import type { Upload } from "../platform.ts";

/** What a phone would call each kind of file. */
export const USUAL_FILE: Record<Upload["kind"], { name: string; mediaType: string }> = {
  photo: { name: "photo.jpg", mediaType: "image/jpeg" },
  pdf: { name: "worksheet.pdf", mediaType: "application/pdf" },
  voice: { name: "voice-message.ogg", mediaType: "audio/ogg" },
  calendar: { name: "school.ics", mediaType: "text/calendar" },
  other: { name: "clip.mp4", mediaType: "video/mp4" },
};
