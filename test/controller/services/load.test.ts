// @vitest-environment happy-dom
import { defer, of, Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { mountOnRequest } from '../../../src/controller/services/load.ts';

function mounted() {
  const [request$, downloads, heard] = [new Subject(), [], []];
  let isLoaded = false;
  const module$ = defer(() =>
    isLoaded ? of('module') : downloads[downloads.push(new Subject()) - 1],
  );
  mountOnRequest(request$, module$, (_, each$) => each$.subscribe((each) => heard.push(each)));
  const arrive = (download) => {
    isLoaded = true;
    download.next('module');
    download.complete();
  };
  return { request$, downloads, heard, arrive };
}

test('requests that wait for their code keep their order, however the downloads end', () => {
  const { request$, downloads, heard, arrive } = mounted();
  request$.next('down');
  request$.next('up');
  downloads.toReversed().forEach(arrive);
  request$.next('down again');
  expect(heard).toEqual(['down', 'up', 'down again']);
});

test('after a download that failed, the next request tries again', () => {
  const { request$, downloads, heard, arrive } = mounted();
  request$.next('lost');
  downloads[0].complete();
  request$.next('second');
  arrive(downloads[1]);
  expect(heard).toEqual(['second']);
});
