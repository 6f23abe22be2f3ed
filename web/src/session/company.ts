// The other agents that a session shows.
import type { Avatar } from "../stage/avatar";
import type { Api } from "./api";
import { Neighbour, type NeighbourListener } from "./neighbour";
import type { Playout } from "./playout";
import type { Place } from "./protocol";

/** Those of all the page's sessions. */
const companies = new Set<Company>();

export class Company {
  neighbours: Neighbour[] = [];
  private places: Place[] = [];
  private isAlone = false;

  constructor(
    private readonly api: Api,
    private readonly playout: Playout,
    private readonly listener: NeighbourListener,
  ) {
    companies.add(this);
    for (const company of companies) company.refresh();
  }

  /** Those who can be seen, in the order of their avatars; and then those who can only be heard so far. */
  get inOrder(): Neighbour[] {
    return this.neighbours.toSorted((a, b) => Number(!a.posed) - Number(!b.posed));
  }

  get avatars(): Avatar[] {
    return this.neighbours.flatMap(({ posed }) => posed ?? []);
  }

  setAlone(isAlone: boolean): void {
    this.isAlone = isAlone;
    this.refresh();
  }

  /** Who is in the world, as the server tells it. */
  setPlaces(places: Place[]): void {
    this.places = places;
    this.refresh();
  }

  close(): void {
    companies.delete(this);
    this.setPlaces([]);
    for (const company of companies) company.refresh();
  }

  /** Where a page has elements for several agents of a server, each keeps to its own, so no voice is doubled. */
  private refresh(): void {
    const { api, playout, listener, neighbours: before } = this;
    const isShared = [...companies].some((each) => each !== this && each.api.base.href === api.base.href);
    this.neighbours = (this.isAlone || isShared ? [] : this.places).map((place) => {
      const known = before.find((each) => each.place.id === place.id);
      return known
        ? Object.assign(known, { place })
        : new Neighbour(place, api.of(place.id), playout, listener);
    });
    const gone = before.filter((each) => !this.neighbours.includes(each));
    for (const neighbour of gone) neighbour.close();
    if (gone.length > 0 || this.neighbours.length !== before.length) listener.changed();
  }
}
