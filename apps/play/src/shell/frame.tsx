import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { useCatalogue, usePluginRead } from '../game/index.js';
import { Badge, Countdown, Icon } from '../parts/index.js';
import { Fight } from '../screens/fights/fight.js';
import { Settings } from '../screens/home/settings.js';
import { Vessel } from '../screens/roster/vessel.js';
import { Choice } from './choice.js';
import { type Section, sectionsOf } from './sections.js';
import { TopBar } from './top-bar.js';
import { useBadgeCounts } from './badge-counts.js';

function Maintenance() {
  const maintenance = usePluginRead('access', 'access.get')?.maintenance;
  return (
    maintenance && (
      <p className="notice" role="status">
        Maintenance: {maintenance.message} <Countdown label="Begins in" to={maintenance.startsAt} />
      </p>
    )
  );
}

/** The bar, the menu and the screen between them. */
export function Frame() {
  const [path] = useLocation();
  const sections = sectionsOf(useCatalogue());
  const waiting = useBadgeCounts();
  const isOn = ({ pages }: Section) => pages.some((page) => page.path === path);
  const tabs = sections.find(isOn)?.pages ?? [];

  const linkTo = (section: Section) => (
    <Link
      key={section.label}
      href={section.pages[0]!.path}
      className={section.isMinor ? 'minor' : ''}
      aria-current={isOn(section) || (section.below && path.startsWith(section.below)) ? 'page' : undefined}
    >
      <Icon name={section.icon} />
      {section.label}
      <Badge count={section.pages.reduce((count, page) => count + (waiting[page.path] ?? 0), 0)} />
    </Link>
  );

  return (
    <div className="frame">
      <TopBar />
      <nav className="menu" aria-label="Menu">
        <h2>{document.title}</h2>
        {sections.map(linkTo)}
      </nav>
      {/* The key begins each screen at its top. */}
      <main key={path}>
        <Maintenance />
        {path === '/' && <nav className="shortcuts">{sections.filter(({ isMinor }) => isMinor).map(linkTo)}</nav>}
        {tabs.length > 1 && (
          <nav className="tabs pages">
            {tabs.map((page) => (
              <Link key={page.path} href={page.path} aria-current={page.path === path ? 'page' : undefined}>
                {page.label}
                <Badge count={waiting[page.path]} />
              </Link>
            ))}
          </nav>
        )}
        <Switch>
          {sections.flatMap(({ pages }) =>
            pages.map(({ path, Screen }) => (
              <Route key={path} path={path}>
                <Screen />
              </Route>
            )),
          )}
          <Route path="/vessel/:id">{({ id }) => <Vessel vesselId={id} />}</Route>
          <Route path="/fight/:id">{({ id }) => <Fight encounterId={id} />}</Route>
          <Route path="/settings" component={Settings} />
          <Redirect to="/" replace />
        </Switch>
      </main>
      <Choice />
    </div>
  );
}
